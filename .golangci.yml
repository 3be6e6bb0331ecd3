version: "2"
linters:
  default: standard
  enable:
    - errorlint
    - lll
    - misspell
    - revive
    - unconvert
  settings:
    errcheck:
      exclude-functions:
        - fmt.Fprint
        - fmt.Fprintf
        - fmt.Fprintln
    revive:
      rules:
        - name: exported
        - name: package-comments
        - name: var-naming
        - name: indent-error-flow
  exclusions:
    presets:
      - std-error-handling
    rules:
      - linters: [lll] # a table of cases reads best with a case to a line
        path: _test\.go
      - linters: [lll] # a struct's tag cannot be broken
        source: '`(\w+:"[^`]*)`$'
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
