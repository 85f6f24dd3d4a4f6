package main

import (
	"fmt"
	"math"
	"strings"
)

// table shows times, and pxx's as ratios to the others'. Below 1 pxx is faster.
type table struct {
	title string
	names []string
	rows  []times
}

func (t *table) add(name string, row times) {
	t.names, t.rows = append(t.names, name), append(t.rows, row)
}

// ratio is the geometric mean of pxx's time over another compiler's, in the rows that have both.
func ratio(other int, rows ...times) string {
	var sum, count float64
	for _, row := range rows {
		if row[other] > 0 {
			sum += math.Log(float64(row[pxx]) / float64(row[other]))
			count++
		}
	}
	if count == 0 {
		return "-"
	}
	return fmt.Sprintf("%.2f", math.Exp(sum/count))
}

func (t *table) String() string {
	if len(t.rows) == 0 {
		return ""
	}
	var text strings.Builder
	line := func(cells ...any) { fmt.Fprintf(&text, "%-22s %8s %8s %8s %8s %8s\n", cells...) }
	line(t.title+" (ms)", "pxx", "fpc", "gcc", "pxx/fpc", "pxx/gcc")
	var kernels []times
	for i, row := range t.rows {
		cells := [numCompilers]string{"-", "-", "-"}
		for c, duration := range row {
			if duration > 0 {
				cells[c] = fmt.Sprintf("%.1f", duration.Seconds()*1000)
			}
		}
		line(t.names[i], cells[pxx], cells[fpc], cells[gcc], ratio(fpc, row), ratio(gcc, row))
		if row[gcc] > 0 {
			kernels = append(kernels, row)
		}
	}
	if len(kernels) > 0 {
		line("geomean of kernels", "", "", "", ratio(fpc, kernels...), ratio(gcc, kernels...))
	}
	if len(kernels) < len(t.rows) {
		line("geomean of all", "", "", "", ratio(fpc, t.rows...), "-")
	}
	return text.String() + "\n"
}
