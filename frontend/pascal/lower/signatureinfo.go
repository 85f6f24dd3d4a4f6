package lower

import (
	"slices"
	"strings"

	"pxx/frontend/pascal/ast"
	"pxx/frontend/pascal/sem"
)

// The type information of procedural types.

// paramInfo is a parameter as type information lists it, where hidden ones count too.
type paramInfo struct {
	flags int64
	name  string
	t     *sem.Type
}

// Members of TParamFlags.
const (
	pfVar = 1 << iota
	pfConst
	pfArray
	pfAddress
	pfReference
	pfOut
	pfConstRef
	pfHidden
	pfHigh
	pfSelf
)

func (l *lowerer) paramInfos(sig *sem.Signature) (list []paramInfo) {
	modeFlags := [...]int64{ast.ByConst: pfConst, ast.ByConstRef: pfConstRef, ast.ByVar: pfVar, ast.ByOut: pfOut}
	for _, p := range sig.Params {
		info := paramInfo{modeFlags[p.Mode], p.Name.Text, p.Type}
		switch p.Type.Kind {
		case sem.OpenArray:
			info.flags, info.t = info.flags|pfArray|pfReference, p.Type.Elem
		case sem.Class, sem.Interface:
			info.flags |= pfAddress
		}
		list = append(list, info)
		if sig.PassesBound(p) {
			list = append(list, paramInfo{pfConst | pfHidden | pfHigh, "$high" + strings.ToUpper(p.Name.Text), l.program.SystemType("sizeint")})
		}
	}
	return list
}

// addConvention adds a TCallConv.
func (d *data) addConvention(sig *sem.Signature) {
	names := []string{"register", "cdecl", "pascal", "stdcall", "safecall", "cppdecl"}
	if sig.Convention == "" && sig.CDecl {
		d.addInt(1, 1)
	} else {
		d.addInt(1, int64(max(0, slices.Index(names, sig.Convention))))
	}
}

func (d *data) procedureData(sig *sem.Signature) {
	params := d.paramInfos(sig)
	d.addInt(1, 0)
	d.addConvention(sig)
	d.addInfo(sig.Result)
	d.addInt(1, int64(len(params)))
	for _, p := range params {
		d.addInt(2, p.flags)
		d.addInfo(p.t)
		d.addName(p.name)
	}
}

func (d *data) methodData(sig *sem.Signature) {
	params := append([]paramInfo{{pfHidden | pfSelf, "$self", d.program.SystemType("pointer")}}, d.paramInfos(sig)...)
	if sig.Result != nil {
		d.addInt(1, 1)
	} else {
		d.addInt(1, 0)
	}
	d.addInt(1, int64(len(params)))
	for _, p := range params {
		d.addInt(2, p.flags)
		d.addName(p.name)
		if p.t.Kind == sem.Untyped {
			d.addName("$formal")
		} else {
			d.addName(p.t.Name)
		}
	}
	if sig.Result != nil {
		d.addName(sig.Result.Name)
		d.addInfo(sig.Result)
	}
	d.addConvention(sig)
	for _, p := range params {
		d.addInfo(p.t)
	}
}
