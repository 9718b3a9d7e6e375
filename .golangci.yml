version: "2"
linters:
  default: standard
  enable: [copyloopvar, errorlint, intrange, misspell, nolintlint, revive, unconvert, unparam, usestdlibvars, wastedassign]
  settings:
    misspell:
      locale: ""
  exclusions:
    presets: [std-error-handling]
formatters:
  enable: [gofmt]
