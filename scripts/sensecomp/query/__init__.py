"""Questions to a finished run, about any word of its corpus. The command line and the API both ask these."""
