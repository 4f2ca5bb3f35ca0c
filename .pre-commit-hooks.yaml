# Hooks for https://pre-commit.com. They run the elbowroom that is on the PATH; see docs/git.md.
- id: elbowroom-check
  name: Check diagrams for problems
  language: system
  entry: elbowroom check
  files: \.(elbow|drawio|drawio\.svg|drawio\.png|mmd)$

# A diagram falls behind when its source changes, so every diagram that has a source is checked.
- id: elbowroom-sync
  name: Check that diagrams are in step with their sources
  language: system
  entry: >-
    sh -c 'git grep -lz "^ \"source\": " -- "*.elbow" | xargs -0 -r -n 1 elbowroom sync --check'
  files: \.(elbow|md|mmd|mermaid|dot|gv|csv|tsv)$
  pass_filenames: false
