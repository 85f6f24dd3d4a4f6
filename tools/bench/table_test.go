package main

import (
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestTable(t *testing.T) {
	var kernel figures
	for _, seen := range []figures{{30, 80, 10}, {20, 90, 11}} {
		for compiler, duration := range seen {
			kernel.note(compiler, duration)
		}
	}
	got := table{title: "Run (ms)", hasMeans: true}
	got.add("kernel", kernel)
	got.add("library", figures{5, 5})
	got.add("other", figures{5, 20})
	const want = `Run (ms)                    pxx      fpc      gcc  pxx/fpc  pxx/gcc
kernel                     20.0     80.0     10.0     0.25     2.00
library                     5.0      5.0        -     1.00        -
other                       5.0     20.0        -     0.25        -
geomean of kernels                                    0.25     2.00
geomean of library                                    0.50        -

`
	if diff := cmp.Diff(want, got.String()); diff != "" {
		t.Error(diff)
	}
}
