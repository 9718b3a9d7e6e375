# yaml-language-server: $schema=../schemas/thoughts.json
# What enemies think under Insight. The first row that applies wins, and these come before the
# built-in ones of ../reference/tables/thoughts.yaml, which explains the columns.
- {kind: wasp, doing: [buzz], not: [frozen, stunned, disarmed], say: ["Round and round. Now sting."]}
