"""Reading, writing and finding files, whatever they hold."""
