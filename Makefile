# Only Go is needed, except where a target's line says otherwise. Output goes to dist/.
export CGO_ENABLED := 0

TARGETS := linux-amd64 linux-arm64 windows-amd64 windows-arm64 darwin-amd64 darwin-arm64
VERSION ?= $(shell git describe --tags --always --dirty 2>/dev/null || echo dev)
RELEASE := go run ./game/internal/tools/release

# The linter caches findings by content but with absolute paths, so a cache shared
# with another checkout would name that checkout's files.
export GOLANGCI_LINT_CACHE := $(CURDIR)/.ci/cache

# Drawing needs a display. A Linux machine without one borrows it from Xvfb.
ON_DISPLAY := $(if $(DISPLAY),,$(if $(shell command -v xvfb-run),xvfb-run -a))

.PHONY: run test test-all lint apidiff bench timings soak safespots balance build web serve engine dist screenshots sheets clean help

run: ## Play
	go run . $(ARGS)

test: ## Run the quick tests
	$(ON_DISPLAY) go test ./...

test-all: ## Run the slow tests too: other processors, the browser, many seeds (Chromium, Firefox, qemu-user, Node)
	RIMEFALL_SLOW_TESTS=true $(ON_DISPLAY) go test ./...

lint: .ci/node_modules ## Lint Go and JavaScript, and check the JavaScript's types (golangci-lint, Node)
	golangci-lint run ./...
	GOOS=js GOARCH=wasm golangci-lint run --tests=false $$(GOOS=js GOARCH=wasm go list -deps -f '{{if .Module}}{{if .Module.Main}}{{.Dir}}{{end}}{{end}}' .)
	npm --prefix .ci run --silent lint
	npm --prefix .ci run --silent typecheck

.ci/node_modules: .ci/package-lock.json
	npm --prefix .ci ci --no-audit --no-fund
	touch $@

apidiff: ## Check that the exported Go API still serves programs written for each release (bash, git)
	.ci/apidiff

bench: ## Run the benchmarks, one package at a time
	$(ON_DISPLAY) go test -p 1 -run '^$$' -bench . -benchmem ./...

timings: ## Measure every timing, and rewrite the tables and the plot of docs/performance.md (Node)
	$(ON_DISPLAY) go run ./game/internal/tools/timings $(ARGS)

soak: ## Play random levels with random input, and check the simulation's rules
	go run ./game/internal/tools/soak $(ARGS)

safespots: ## Search the campaign for spots from which a standing player kills an enemy that can't answer
	go run ./game/internal/tools/safespots $(ARGS)

balance: ## Have the bot play every level at every difficulty
	go run ./game/internal/tools/balance $(ARGS)

build: $(TARGETS:%=build-%) ## Compile for Windows, macOS and Linux into dist/bin

build-%:
	GOOS=$(word 1,$(subst -, ,$*)) GOARCH=$(word 2,$(subst -, ,$*)) go build $(BUILDFLAGS) -o dist/bin/$*/ .

web: ## Build the static site in dist/web
	$(RELEASE) web dist/web

serve: web ## Serve that site on loopback
	$(RELEASE) serve dist/web $(ARGS)

engine: ## Write the tree engine as a module without the game, in dist/engine
	$(RELEASE) engine dist/engine

dist: ## Build every archive of a release, and their checksums, in dist/release
	$(RELEASE) dist --version '$(VERSION)' dist/release $(ARGS)

screenshots: ## Remake the README's pictures from the game
	$(ON_DISPLAY) go run ./game/internal/tools/film docs/images

sheets: ## Picture every sprite, every screen and a fight in each level, in dist/sheets
	go run ./assets/internal/art/sheets dist/sheets/sprites
	$(ON_DISPLAY) go run ./game/internal/tools/pictures dist/sheets/screens
	$(ON_DISPLAY) go run ./game/internal/tools/sheets dist/sheets/fights

clean: ## Remove dist/
	rm -rf dist

help: ## List the targets
	@awk -F ':.*## ' '/^[a-z-]+:.*## / { printf "%-12s %s\n", $$1, $$2 }' Makefile
