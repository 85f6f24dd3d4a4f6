{ glibc's loader of shared libraries. }
unit dl;
{$mode objfpc}{$H+}

interface

uses
  CTypes;

const
  LibDL = 'dl';
  RTLD_LAZY = 1;
  RTLD_NOW = 2;
  RTLD_BINDING_MASK = 3;
  RTLD_NOLOAD = 4;
  RTLD_LOCAL = 0;
  RTLD_GLOBAL = $100;
  RTLD_DEFAULT = nil;
  RTLD_NEXT = Pointer(-1);

type
  Pdl_info = ^dl_info;
  dl_info = record
    dli_fname: PChar;
    dli_fbase: Pointer;
    dli_sname: PChar;
    dli_saddr: Pointer;
  end;

function dlopen(Name: PChar; Flags: cint): Pointer; cdecl; external LibDL;
function dlsym(Lib: Pointer; Name: PChar): Pointer; cdecl; external LibDL;
function dlsym(Lib: PtrInt; Name: PChar): Pointer; cdecl; external LibDL;
function dlvsym(Lib: Pointer; Name, Version: PChar): Pointer; cdecl; external LibDL;
function dlclose(Lib: Pointer): cint; cdecl; external LibDL;
function dlclose(Lib: PtrInt): cint; cdecl; external LibDL;
function dlerror: PChar; cdecl; external LibDL;
function dladdr(Address: Pointer; Info: Pdl_info): cint; cdecl; external LibDL;

implementation

end.
