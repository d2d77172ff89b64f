# The papers' claims. Each says that the rows of scores.tsv that match `higher` score above those that match `lower`.
# `experiment` is a role of roles.yaml: the rows are those of the experiment that has it, whatever its name.
# Every such pair of rows is a comparison, if they agree in the columns `same`, and the higher one has the `smaller`
# value of that setting. `paper_effect` is the mean difference in the paper's own table, and `paper_p` its own test.
- id: dynamic-beats-single
  claim: Dynamic prototypes beat single ones at every activation
  place: Reddy §5.4
  experiment: reddy-table3
  metric: spearman_mean
  higher: {model: dynamic}
  lower: {model: single}
  same: [composition]
  paper_effect: 0.065
- id: gain-shrinks
  claim: The gain shrinks as activation grows
  place: Reddy §5.4
  experiment: reddy-table3
  metric: spearman_mean
  higher: {model: dynamic}
  lower: {model: dynamic}
  same: [composition]
  smaller: activation
  paper_effect: 0.020
- id: least-activation-best
  claim: The top 2% of exemplars, with MULT, is the best dynamic setting
  place: Reddy §5.4
  experiment: reddy-table3
  metric: spearman_mean
  higher: {model: dynamic, setting: activation=2, composition: mult}
  lower: {model: dynamic}
  paper_effect: 0.029
- id: dynamic-beats-multi
  claim: Dynamic prototypes beat static multi prototypes
  place: Reddy §5.4, §6
  experiment: reddy-table3
  metric: spearman_mean
  higher: {model: dynamic}
  lower: {model: multi}
  same: [composition]
  paper_effect: 0.413
- id: multi-below-single
  claim: Multi prototypes fall below single ones
  place: Reddy §5.4
  experiment: reddy-table3
  metric: spearman_mean
  higher: {model: single}
  lower: {model: multi}
  same: [composition]
  paper_effect: 0.348
- id: guided-below-single
  claim: Guided multi prototypes fall below single ones too
  place: Reddy §5.4
  experiment: reddy-table3
  metric: spearman_mean
  higher: {model: single}
  lower: {model: guided}
  same: [composition]
  paper_effect: 0.231
- id: guided-at-least-unguided
  claim: Guided selection is at least as good as unguided
  place: Reddy §5.3, Table 3
  experiment: reddy-table3
  metric: spearman_mean
  higher: {model: guided}
  lower: {model: multi}
  same: [setting, composition]
  paper_effect: 0.117
- id: mult-beats-add
  claim: MULT beats ADD
  place: Reddy §5.4
  experiment: reddy-table3
  metric: spearman_mean
  higher: {model: [single, multi, dynamic, guided], composition: mult}
  lower: {composition: add}
  same: [model, setting]
  paper_effect: 0.100
- id: compound-below-composed
  claim: The compound prototype falls below single and dynamic ones
  place: Reddy §5.4
  experiment: reddy-table3
  metric: spearman_mean
  higher: {model: [single, dynamic]}
  lower: {model: compound}
  paper_effect: 0.204
- id: ward-correlation-best
  claim: Ward with correlation clusters best
  place: Kartsaklis §5
  experiment: kartsaklis-table1
  metric: v_measure
  higher: {model: hierarchical, setting: "distance=correlation,linkage=ward"}
  lower: {model: hierarchical}
  paper_effect: 0.080
- id: complete-correlation-second
  claim: Complete link with correlation comes second
  place: Kartsaklis §5
  experiment: kartsaklis-table1
  metric: v_measure
  higher: {model: hierarchical, setting: "distance=correlation,linkage=complete"}
  lower:
    model: hierarchical
    setting:
      - distance=cosine,linkage=complete
      - distance=cosine,linkage=ward
      - distance=euclidean,linkage=complete
      - distance=euclidean,linkage=ward
  paper_effect: 0.062
- id: verbs-m1-best
  claim: "Verb disambiguation: the disambiguated verb alone (M1) beats every composed model"
  place: Kartsaklis §6.1
  experiment: kartsaklis-table3
  metric: spearman_individual
  higher: {model: M1}
  lower: {model: [M2, M3, M4, M5, B1, B2]}
  paper_effect: 0.139
- id: verbs-m1-beats-m5
  claim: "Verb disambiguation: M1 beats M5, the paper's best composed model"
  place: Kartsaklis §6.1
  experiment: kartsaklis-table3
  metric: spearman_individual
  higher: {model: M1}
  lower: {model: M5}
  paper_effect: 0.048
  paper_p: "< .0001"
- id: verbs-m3-beats-b2
  claim: "Verb disambiguation: senses help addition (M3 beats B2)"
  place: Kartsaklis §6.1
  experiment: kartsaklis-table3
  metric: spearman_individual
  higher: {model: M3}
  lower: {model: B2}
  paper_effect: 0.168
- id: verbs-m2-below-b1
  claim: "Verb disambiguation: senses harm multiplication (M2 falls below B1)"
  place: Kartsaklis §6.1
  experiment: kartsaklis-table3
  metric: spearman_individual
  higher: {model: B1}
  lower: {model: M2}
  paper_effect: 0.025
- id: phrases-m2-beats-b1
  claim: "Verb-object similarity: senses help multiplication (M2 beats B1)"
  place: Kartsaklis §6.2
  experiment: kartsaklis-table4
  metric: spearman_individual
  higher: {model: M2}
  lower: {model: B1}
  paper_effect: 0.033
  paper_p: "≤ .07"
- id: phrases-m3-beats-b1
  claim: "Verb-object similarity: added senses (M3) beat the best baseline, B1"
  place: Kartsaklis §6.2
  experiment: kartsaklis-table4
  metric: spearman_individual
  higher: {model: M3}
  lower: {model: B1}
  paper_effect: 0.035
  paper_p: "≤ .06"
- id: phrases-m3-beats-b2
  claim: "Verb-object similarity: senses help addition (M3 beats B2)"
  place: Kartsaklis §6.2
  experiment: kartsaklis-table4
  metric: spearman_individual
  higher: {model: M3}
  lower: {model: B2}
  paper_effect: 0.080
- id: phrases-m1-worst
  claim: "Verb-object similarity: the verb alone (M1) is the worst"
  place: Kartsaklis §6.2
  experiment: kartsaklis-table4
  metric: spearman_individual
  higher: {model: [M2, M3, M4, M5, B1, B2]}
  lower: {model: M1}
  paper_effect: 0.051
