package compiler

import (
	"strings"

	"pxx/compiler/host"
	"pxx/frontend/pascal/dialect"
	"pxx/frontend/pascal/scan"
	"pxx/frontend/pascal/token"
	"pxx/ir"
)

// dialectSymbols are the symbols of fpc 3.2.2 on Linux that describe something that pxx has too.
const dialectSymbols = `pxx fpc ver3 ver3_2 ver3_2_2 fpc_version=3 fpc_release=2 fpc_patch=2 fpc_fullversion=30202
	linux unix hasunix console endian_little fpc_little_endian
	fpc_has_type_single fpc_has_type_double fpc_has_cpstring fpc_has_unicodestring fpc_widestring_equal_unicodestring
	fpc_has_constref fpc_has_operator_enumerator fpc_has_management_operators fpc_has_internal_rox fpc_has_internal_sar
	fpc_has_internal_bsf fpc_has_internal_bsr fpc_has_internal_abs_long fpc_has_internal_abs_int64 fpc_has_cextended
	fpc_has_feature_ansistrings fpc_has_feature_classes fpc_has_feature_commandargs fpc_has_feature_consoleio
	fpc_has_feature_dynarrays fpc_has_feature_exceptions fpc_has_feature_exitcode fpc_has_feature_fileio
	fpc_has_feature_heap fpc_has_feature_initfinal fpc_has_feature_objects fpc_has_feature_random fpc_has_feature_rtti
	fpc_has_feature_support fpc_has_feature_textio fpc_has_feature_unicodestrings fpc_has_feature_variants
	fpc_has_feature_widestrings fpc_dynarraycopy_fixed fpc_setbase_used fpc_link_static
	fpc_has_feature_processes fpc_has_feature_stackcheck fpc_has_feature_threading fpc_variantcopy_fixed`

func (c *compilation) scanConfig() *scan.Config {
	config := &scan.Config{Log: &c.log, Names: token.NewNames(), Switches: dialect.Default(), Include: c.files.include}
	config.Generics, config.Doubtful, config.ListFolder = map[string]bool{}, map[string]bool{}, host.ListEntries
	config.Surroundings = c.surroundings()
	symbols := dialectSymbols + " " + platforms[c.target.Name].symbols + " pxx_target='" + c.target.Name + "' cpu32"
	if c.target.Layout.Ptr == ir.I64 {
		symbols = strings.TrimSuffix(symbols, "32") + "64"
	}
	if c.Windowed {
		symbols += " fpc_abi_windowed"
	} else if c.target.Name == "xtensa" {
		symbols += " fpc_abi_call0"
	}
	if c.Bare {
		symbols += " pxx_bare"
	}
	if c.Debug {
		symbols += " pxx_debug"
	}
	if c.CheckHeap {
		symbols += " pxx_heapcheck"
	}
	config.Defines, config.LibraryDefines = parseSymbols(symbols), parseSymbols(symbols)
	if c.Mode != "" {
		config.Switches.SetMode(c.Mode)
		scan.DefineMode(config.Defines, c.Mode)
	}
	for _, change := range c.Dialect {
		change(&config.Switches)
	}
	for _, symbol := range c.Symbols {
		config.Defines[strings.ToLower(symbol.Name)] = symbol.Value
		if symbol.Undefine {
			delete(config.Defines, strings.ToLower(symbol.Name))
		}
	}
	return config
}

func parseSymbols(list string) map[string]string {
	symbols := map[string]string{}
	for _, symbol := range strings.Fields(list) {
		name, value, _ := strings.Cut(symbol, "=")
		symbols[name] = value
	}
	return symbols
}
