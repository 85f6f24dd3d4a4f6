package main

import (
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
)

func TestTable(t *testing.T) {
	const ms = time.Millisecond
	var kernel times
	for _, seen := range []times{{30 * ms, 80 * ms, 10 * ms}, {20 * ms, 90 * ms, 11 * ms}} {
		for compiler, duration := range seen {
			kernel.note(compiler, duration)
		}
	}
	got := table{title: "Run"}
	got.add("kernel", kernel)
	got.add("library", times{5 * ms, 5 * ms})
	const want = `Run (ms)                    pxx      fpc      gcc  pxx/fpc  pxx/gcc
kernel                     20.0     80.0     10.0     0.25     2.00
library                     5.0      5.0        -     1.00        -
geomean of kernels                                    0.25     2.00
geomean of all                                        0.50        -

`
	if diff := cmp.Diff(want, got.String()); diff != "" {
		t.Error(diff)
	}
}
