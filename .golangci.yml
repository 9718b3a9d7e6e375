version: "2"
linters:
  default: standard
  enable: [copyloopvar, errorlint, intrange, misspell, nolintlint, revive, unconvert, unparam, usestdlibvars, wastedassign]
  settings:
    misspell:
      locale: ""
  exclusions:
    presets: [std-error-handling]
    rules:
      # The linter doesn't see that these methods satisfy a generic interface.
      - {linters: [unused], text: '\[A(, P)?\]\.definition is unused'}
formatters:
  enable: [gofmt]
