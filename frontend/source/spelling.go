package source

import "strings"

// Nearest gives the candidate that word is most likely a slip for, or "". Letter case does not count.
func Nearest(word string, candidates []string) (nearest string) {
	const longest = 64
	word = strings.ToLower(word)
	least := min(len(word)/3, 2) + 1
	for _, candidate := range candidates {
		if len(word) > longest || len(candidate)-len(word) >= least || len(word)-len(candidate) >= least {
			continue
		}
		if distance := editDistance(word, strings.ToLower(candidate)); distance > 0 && distance < least {
			nearest, least = candidate, distance
		}
	}
	return nearest
}

// editDistance counts the letters that are added, dropped or changed, and the pairs that are swapped.
func editDistance(a, b string) int {
	older, old, row := make([]int, len(b)+1), make([]int, len(b)+1), make([]int, len(b)+1)
	for j := range row {
		row[j] = j
	}
	for i := range len(a) {
		older, old, row = old, row, older
		row[0] = i + 1
		for j := range len(b) {
			row[j+1] = min(old[j], old[j+1], row[j]) + 1
			if a[i] == b[j] {
				row[j+1] = min(row[j+1], old[j])
			} else if i > 0 && j > 0 && a[i] == b[j-1] && a[i-1] == b[j] {
				row[j+1] = min(row[j+1], older[j-1]+1)
			}
		}
	}
	return row[len(b)]
}
