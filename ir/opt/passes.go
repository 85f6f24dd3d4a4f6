// Package opt is the optimiser: a table of passes over the IR.
//
// It works in two stages. The early one goes up the call graph, so that a
// function is small and summarised before its callers decide whether to inline
// it. The late one shapes the loops of the functions that are still needed.
//
// Faults are part of a program's meaning. No pass makes an instruction fault
// where the source would not, or moves one that may fault past a visible effect
// or to another handler. Only a load, a copy or a floating-point operation whose
// result is unused, and that is not Observed, may vanish together with its fault.
package opt

import "pxx/ir"

// Options choose what runs and how.
type Options struct {
	Level   int // 0 to 3
	Workers ir.Workers
	Verify  bool // check the IR after every pass
	// Always names functions that are optimised at level 0 too, with all that they reach.
	Always []string
	// Entry names the root that only the first thread runs, once.
	Entry string
	// RoundingVaries says that the program may change the rounding mode.
	RoundingVaries bool
}

// chores is a set of reasons to run a pass. Passes leave them for each other
// in optimizer.pending, so that none runs without something to do.
type chores uint8

const (
	slotChores  chores = 1 << iota // a slot may have become promotable
	valueChores                    // an instruction has new operands
	deadChores                     // an instruction may have lost its last use
	blockChores                    // a block may be empty or mergeable
	callChores                     // there is a new direct call
	allChores   = 1<<iota - 1
	always      = 0
)

// A pass rewrites o.f and leaves it valid.
type pass struct {
	name  string
	run   func(o *optimizer)
	level int    // the lowest level at which it runs
	when  chores // it runs only if these are pending, and settles them
}

var (
	promotePass   = pass{"promote", promoteSlots, 1, slotChores}
	deadCodePass  = pass{"deadcode", removeDeadCode, 0, deadChores}
	blocksPass    = pass{"blocks", tidyBlocks, 1, blockChores}
	cleanUpPass   = pass{"cleanup", cleanUp, 1, always}
	inlinePass    = pass{"inline", inlineCalls, 2, callChores}
	threadPass    = pass{"thread", threadJumps, 2, always}
	unrollPass    = pass{"unroll", unrollLoops, 2, always}
	workspacePass = pass{"workspace", moveToWorkspace, 1, always}
	compactPass   = pass{"compact", compact, 1, always}
)

var cleanUpPasses = []pass{
	promotePass,
	{"simplify", simplify, 1, valueChores},
	deadCodePass,
	blocksPass,
}

var earlyPasses = []pass{
	workspacePass,
	cleanUpPass,
	inlinePass,
	threadPass,
	cleanUpPass,
	inlinePass, // calls that the first round made direct
	threadPass,
	cleanUpPass,
	threadPass, // conditions that were nested
	cleanUpPass,
	{"deadstores", removeDeadStores, 2, always},
	deadCodePass,
	compactPass,
	{"summarize", summarize, 0, always},
}

var latePasses = []pass{
	workspacePass,
	{"findguard", findGuard, 2, always},
	{"tailcalls", loopTailCalls, 2, always},
	cleanUpPass,
	{"recursion", inlineRecursion, 2, always},
	{"guards", inlineGuards, 2, always},
	cleanUpPass,
	{"polling", markSteadyLoads, 2, always},
	{"cache", cacheVariables, 2, always},
	cleanUpPass,
	{"sinkstores", sinkCounterStores, 2, always},
	{"widen", widenCounters, 2, always},
	{"countloops", closeCountedLoops, 2, always},
	deadCodePass,
	{"select", convertToSelects, 2, always},
	blocksPass,
	{"rotate", rotateLoops, 2, always},
	promotePass,
	{"hoist", hoistInvariants, 2, always},
	{"divide", expandDivisions, 2, always},
	cleanUpPass,
	unrollPass,
	cleanUpPass,
	unrollPass, // the loops around those
	{"countup", countUpToZero, 2, always},
	cleanUpPass,
	{"steps", delaySteps, 2, always},
	compactPass,
}

// Optimize rewrites every function of m. The result does not depend on the
// number of workers.
//
// It takes m for the whole program: code outside it may refer only to symbols
// that are Root.
func Optimize(m *ir.Module, options Options) {
	p := newProgram(m, options)
	if options.Verify {
		p.run(p.functions, 0, []pass{{"input", func(*optimizer) {}, 0, always}})
	}
	if options.Level == 0 {
		p.run(p.functions, allChores, []pass{deadCodePass})
		if len(options.Always) == 0 {
			return
		}
		p.options.Level = 2
	}
	p.survey()
	if options.Level == 0 {
		p.restrictTo(options.Always)
	}
	for _, layer := range p.layers() {
		p.run(layer, allChores, earlyPasses)
	}
	if p.options.Level >= 2 {
		p.summarized = true
		p.run(p.reachableFunctions(), 0, latePasses)
	}
}

// cleanUp runs the passes that feed each other, until little is left to gain.
func cleanUp(o *optimizer) {
	const maxRounds = 3
	for range maxRounds {
		o.runPasses(cleanUpPasses)
	}
}

func (o *optimizer) runPasses(passes []pass) {
	for _, p := range passes {
		if o.level < p.level || p.when != always && o.pending&p.when == 0 {
			continue
		}
		o.pending &^= p.when
		o.passName = p.name
		p.run(o)
		if o.options.Verify {
			o.verify()
		}
	}
}

func (o *optimizer) verify() {
	if err := o.f.Verify(); err != nil {
		panic(err.Error() + " in\n" + o.module.FormatFunc(o.module.Symbols[o.sym]))
	}
}
