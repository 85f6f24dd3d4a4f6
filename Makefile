GO ?= go

PREFIX ?= /usr/local
BUILD = CGO_ENABLED=0 $(GO) build -trimpath

.PHONY: all bin/pxx install uninstall dist test lint fpc-check ladder bench clean

all: bin/pxx

# Go knows what is out of date.
bin/pxx:
	$(BUILD) -o $@ ./compiler/cmd/pxx

install: bin/pxx
	install -d "$(DESTDIR)$(PREFIX)/bin" "$(DESTDIR)$(PREFIX)/share/doc/pxx" "$(DESTDIR)$(PREFIX)/share/pxx"
	install -m 644 tools/pxx-gdb.py "$(DESTDIR)$(PREFIX)/share/pxx"
	install bin/pxx "$(DESTDIR)$(PREFIX)/bin"
	cp -R README.md CHANGELOG.md docs "$(DESTDIR)$(PREFIX)/share/doc/pxx"

uninstall:
	rm -rf "$(DESTDIR)$(PREFIX)/bin/pxx" "$(DESTDIR)$(PREFIX)/share/doc/pxx" "$(DESTDIR)$(PREFIX)/share/pxx"

# make dist HOSTS=linux-arm64 picks the archives.
HOSTS ?= $(foreach system,linux darwin windows,$(system)-amd64 $(system)-arm64)
DIST ?= build/dist
VERSION = $(shell sed -n 's/^const Version = "\(.*\)"/\1/p' compiler/*.go)
dist: $(HOSTS:%=dist-%)

dist-%: NAME = pxx-$(VERSION)-$*
dist-%:
	@echo "$(DIST)/$(NAME)"
	@rm -rf "$(DIST)/$(NAME)" && mkdir -p "$(DIST)/$(NAME)" && cp -R README.md CHANGELOG.md docs tools/pxx-gdb.py "$(DIST)/$(NAME)"
	@GOOS=$(firstword $(subst -, ,$*)) GOARCH=$(lastword $(subst -, ,$*)) $(BUILD) -ldflags=-s -o "$(DIST)/$(NAME)/" ./compiler/cmd/pxx
	@cd "$(DIST)" && $(if $(filter windows-%,$*),python3 -m zipfile -c $(NAME).zip,tar czf $(NAME).tar.gz) $(NAME) && rm -r $(NAME)

test:
	$(GO) test -count=1 -timeout 30m ./...

# The long forms of the random tests.
.PHONY: soak soak-pascal soak-c soak-parsers
soak: soak-pascal soak-c soak-parsers

SOAK = $(GO) test -count=1 -timeout 0 -v
soak-pascal:
	$(SOAK) ./backends/regalloc -seeds 2000
	$(SOAK) ./test -run TestFormattersEqualFPC -formatted 1000000
	$(SOAK) ./test/overloads -pairs 0 -families 2000
	$(SOAK) ./test/random -programs 10000 -targets x86_64
	$(SOAK) ./test/random -programs 1000 -seed 20001

soak-c:
	$(SOAK) ./test/signatures -signatures 2000
	$(SOAK) ./test/csmith -programs 3000 -targets x86_64
	$(SOAK) ./test/csmith -programs 300 -seed 5001

FUZZTIME ?= 15m
# Shrinking each input that finds new code would take most of the time.
FUZZ = $(GO) test -run - -fuzztime $(FUZZTIME) -fuzzminimizetime 1x
soak-parsers:
	$(FUZZ) ./compiler -fuzz FuzzPascal
	$(FUZZ) ./frontend/c -fuzz FuzzPreprocess
	$(FUZZ) ./frontend/c -fuzz FuzzCompile
	$(FUZZ) ./ir -fuzz FuzzParse
	$(FUZZ) ./backends -fuzz FuzzInputs

lint: subset
	@unformatted=$$(gofmt -l .) && test -z "$$unformatted" || { echo "gofmt would change:" $$unformatted; exit 1; }
	$(GO) vet ./...
	$(GO) tool staticcheck ./...
	$(GO) test -count=1 ./test/structure

# make fpc-check PROGRAMS=mine.pas compares other files or folders.
PROGRAMS ?= test/lang test/rtl test/units test/varargs test/cases
fpc-check:
	$(GO) run ./tools/compare $(PROGRAMS)

# make ladder RUNGS='8 11' picks the rungs.
ladder: bin/pxx
	$(GO) run ./tools/ladder $(RUNGS)

# make bench BENCHFLAGS='--runs 3 nbody sieve' picks the runs and the rows.
bench: bin/pxx
	$(GO) run ./tools/bench $(BENCHFLAGS)

clean:
	rm -rf bin build

-include tools/selfhost.mk
