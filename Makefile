GO ?= go

.PHONY: all bin/pxx test lint fpc-check ladder bench clean

all: bin/pxx

# Go knows what is out of date.
bin/pxx:
	CGO_ENABLED=0 $(GO) build -o $@ ./compiler/cmd/pxx

test:
	$(GO) test -count=1 ./...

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
