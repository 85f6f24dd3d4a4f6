package opt

import (
	"flag"
	"fmt"
	"math"
	"sync"
	"testing"

	"pxx/ir"
)

var (
	firstSeed = flag.Int64("seed", 0, "the first random program")
	programs  = flag.Int64("programs", 1500, "how many random programs to try")
)

func optimize(m *ir.Module, workers ir.Workers) (err error) {
	defer func() {
		if crash, ok := recover().(*ir.Crash); ok {
			err = fmt.Errorf("%s, in %s: %v", crash.Pass, crash.Routine, crash.Cause)
		}
	}()
	Optimize(m, Options{Level: 2, Workers: workers, Verify: true})
	return nil
}

func TestRandomProgramsKeepTheirBehaviour(t *testing.T) {
	const record = 2 * symbolSpace // the address of g0
	compared := int64(0)
	for seed := *firstSeed; seed < *firstSeed+*programs; seed++ {
		before, after := randomProgram(seed), randomProgram(seed)
		if err := optimize(after, ir.Serial()); err != nil {
			t.Fatalf("seed %d: %v", seed, err)
		}
		for _, args := range [][3]int64{{0, 1, record}, {3, -7, record}, {math.MaxInt32 - 1, 255, record},
			{math.MinInt32, -1, record}, {seed % 1000, 2, 0}} {
			want, vague := behaviour(before, "main", 3000, args[0], args[1], args[2], record)
			if vague {
				continue
			}
			compared++
			if got, _ := behaviour(after, "main", 30000, args[0], args[1], args[2], record); got != want {
				t.Fatalf("seed %d, arguments %v:\n%s\nwant\n%s\n%s\nbecame\n%s", seed, args, got, want, before, after)
			}
		}
	}
	if compared < 3**programs {
		t.Errorf("only %d runs could be compared", compared)
	}
}

func TestWorkerCountDoesNotMatter(t *testing.T) {
	parallel := ir.Workers{Count: 3, For: func(n int, job func(worker, index int)) {
		var group sync.WaitGroup
		for worker := range 3 {
			group.Go(func() {
				for i := n - 1 - worker; i >= 0; i -= 3 {
					job(worker, i)
				}
			})
		}
		group.Wait()
	}}
	for seed := range int64(200) {
		a, b := randomProgram(seed), randomProgram(seed)
		Optimize(a, Options{Level: 2, Workers: ir.Serial()})
		Optimize(b, Options{Level: 2, Workers: parallel})
		if a.String() != b.String() {
			t.Fatalf("seed %d differs", seed)
		}
	}
}
