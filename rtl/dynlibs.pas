{ Shared libraries that are loaded as the program runs. Loading one makes the program dynamic. }
unit DynLibs;
{$mode objfpc}{$H+}

interface

type
  TLibHandle = System.TLibHandle;
  HModule = TLibHandle;

const
  NilHandle = System.NilHandle;
  SharedSuffix = System.SharedSuffix;

function LoadLibrary(const Name: RawByteString): TLibHandle;
function SafeLoadLibrary(const Name: RawByteString): TLibHandle;
function GetProcedureAddress(Lib: TLibHandle; const Name: AnsiString): Pointer;
function GetProcAddress(Lib: TLibHandle; const Name: AnsiString): Pointer;
function UnloadLibrary(Lib: TLibHandle): Boolean;
function FreeLibrary(Lib: TLibHandle): Boolean;
function GetLoadErrorStr: string;

implementation

uses
  dl, Math;

function LoadLibrary(const Name: RawByteString): TLibHandle;
begin
  Result := TLibHandle(dlopen(PChar(Name), RTLD_LAZY));
end;

{ The library starts with the floating-point traps masked, and cannot change them. }
function SafeLoadLibrary(const Name: RawByteString): TLibHandle;
var
  Mask: TFPUExceptionMask;
begin
  Mask := SetExceptionMask([Low(TFPUException)..High(TFPUException)]);
  Result := LoadLibrary(Name);
  ClearExceptions(False);
  SetExceptionMask(Mask);
end;

function GetProcedureAddress(Lib: TLibHandle; const Name: AnsiString): Pointer;
begin
  Result := dlsym(Lib, PChar(Name));
end;

function GetProcAddress(Lib: TLibHandle; const Name: AnsiString): Pointer;
begin
  Result := GetProcedureAddress(Lib, Name);
end;

function UnloadLibrary(Lib: TLibHandle): Boolean;
begin
  Result := (Lib <> NilHandle) and (dlclose(Lib) = 0);
end;

function FreeLibrary(Lib: TLibHandle): Boolean;
begin
  Result := UnloadLibrary(Lib);
end;

function GetLoadErrorStr: string;
begin
  Result := dlerror;
end;

end.
