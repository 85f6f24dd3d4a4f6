# Self-hosting; see docs/selfhosting.md.

.PHONY: subset selfhost bootstrap build/selfhost/pxx.pas

subset:
	$(GO) run ./tools/gopas/cmd/gopas tools/selfhost/pxx

build/selfhost/pxx.pas:
	mkdir -p $(@D)
	$(GO) run ./tools/gopas/cmd/gopas tools/selfhost/pxx $@

selfhost: bin/pxx build/selfhost/pxx.pas
	$(GO) run ./tools/selfhost stages $^

bootstrap: bin/pxx build/selfhost/pxx.pas
	$(GO) run ./tools/selfhost bootstrap $^
