package main

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"
)

// table shows figures, and pxx's as ratios to the others'. Below 1 pxx is faster.
type table struct {
	title    string
	names    []string
	rows     []figures
	hasMeans bool
}

func (t *table) add(name string, row figures) {
	t.names, t.rows = append(t.names, name), append(t.rows, row)
}

// ratio is the geometric mean of pxx's figure over another compiler's, in the rows that have both.
func ratio(other int, rows ...figures) string {
	var sum, count float64
	for _, row := range rows {
		if row[other] > 0 {
			sum += math.Log(row[pxx] / row[other])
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
	line(t.title, "pxx", "fpc", "gcc", "pxx/fpc", "pxx/gcc")
	groups := map[string][]figures{}
	for i, row := range t.rows {
		cells := [numCompilers]string{"-", "-", "-"}
		for c, figure := range row {
			if figure > 0 {
				cells[c] = fmt.Sprintf("%.1f", figure)
			}
		}
		line(t.names[i], cells[pxx], cells[fpc], cells[gcc], ratio(fpc, row), ratio(gcc, row))
		if t.hasMeans && (row[fpc] > 0 || strings.HasSuffix(t.names[i], ".c") && row[gcc] > 0) {
			group := "library"
			if row[gcc] > 0 {
				group = "kernels"
			} else if folder, _, found := strings.Cut(t.names[i], "/"); found {
				group = folder
			}
			groups[group] = append(groups[group], row)
		}
	}
	for _, group := range slices.Sorted(maps.Keys(groups)) {
		line("geomean of "+group, "", "", "", ratio(fpc, groups[group]...), ratio(gcc, groups[group]...))
	}
	return text.String() + "\n"
}
