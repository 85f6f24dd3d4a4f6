package test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"pxx/test/harness"
)

func programOf(t *testing.T, source, input string) harness.Program {
	path := filepath.Join(t.TempDir(), "property")
	check(t, os.WriteFile(path+".pas", []byte(source), 0o666))
	check(t, os.WriteFile(path+".in", []byte(input), 0o666))
	return load(t, path+".pas")
}

// An operation gives the same whether the checker folds it, the optimiser does, or it runs.
func TestFoldingAgreesWithRunning(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(1, 1))
	var source strings.Builder
	source.WriteString("{$mode objfpc}{$Q-}{$R-} var Checked: LongInt;\n")
	types := []string{"ShortInt", "Byte", "SmallInt", "Word", "LongInt", "DWord", "Int64", "QWord"}
	for _, name := range types {
		fmt.Fprintf(&source, "function Hidden%[1]s(X: %[1]s): %[1]s; noinline; begin Result := X end;\n", name)
		fmt.Fprintf(&source, "function Known%[1]s(X: %[1]s): %[1]s; inline; begin Result := X end;\n", name)
	}
	source.WriteString("procedure Same(Line: LongInt; A, B, C: QWord); noinline; begin Inc(Checked); if (A <> B) or (A <> C) then WriteLn(Line, ' ', A, ' ', B, ' ', C) end;\nbegin\n")
	const count = 400
	operators := strings.Fields("+ - * div mod and or xor shl shr < >= =")
	for line := range count {
		name, operator := types[random.IntN(len(types))], operators[random.IntN(len(operators))]
		x, y := int64(random.Uint64())>>(2+random.IntN(60)), int64(random.Uint64())>>(34+random.IntN(28))
		switch operator {
		case "shl", "shr":
			y &= 31
		case "div", "mod":
			y = y&^1 | 2
		case "*":
			x >>= 31
		}
		form := func(wrapper string) string {
			operation := fmt.Sprintf("%[1]s(%[2]s(%[3]d)) %[4]s %[1]s(%[2]s(%[5]d))", wrapper, name, x, operator, y)
			return fmt.Sprintf("QWord(%s(%s))", name, map[bool]string{true: "Ord(" + operation + ")", false: operation}[strings.ContainsAny(operator, "<=")])
		}
		constant := form("")
		if operator == "shr" || name == "QWord" && strings.Contains("+-*", operator) {
			constant = form("Known" + name) // as in fpc, constants have 64 bits, and must not overflow them
		}
		fmt.Fprintf(&source, "Same(%d, %s, %s, %s);\n", line, form("Hidden"+name), form("Known"+name), constant)
	}
	source.WriteString("WriteLn(Checked) end.")
	expectOutput(t, programOf(t, source.String(), ""), fmt.Sprintln(count))
}

// Go's strconv is exact: Val must find the Double that it finds, and the 17 digits of Write must lead back to it.
func TestRealsAreReadAndWrittenExactly(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(2, 2))
	var input, want strings.Builder
	for range 1500 {
		x := math.Float64frombits(random.Uint64() >> (12 * (random.IntN(20) / 19)))
		text := strconv.FormatFloat(x, 'e', random.IntN(30), 64)
		if nearest, err := strconv.ParseFloat(text, 64); err == nil && !math.IsNaN(x) {
			fmt.Fprintln(&input, text)
			fmt.Fprintf(&want, "%016X TRUE\n", math.Float64bits(nearest))
		}
	}
	expectOutput(t, programOf(t, `{$H+} var X, Again: Double; Text: string; Code: Integer;
begin
  while not Eof do
  begin
    ReadLn(X);
    Str(X, Text);
    Val(Text, Again, Code);
    WriteLn(HexStr(PQWord(@X)^, 16), ' ', Again = X);
  end;
end.`, input.String()), want.String())
}
