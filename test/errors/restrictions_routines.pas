program RestrictionsRoutines;
{$mode objfpc}{$H+}
type
  TBase = class
    destructor Finish(Code: Integer); virtual; abstract; { error: cannot have parameters }
    procedure Fast; virtual; inline; abstract; { error: cannot be inline }
    procedure Handle(var M); message 1.5; { error: an integer or a string }
    function Step: Integer; enumerator MoveNext; { error: Boolean function }
  end;
  TPair = record end;
  TPlain = procedure;
var
  Global: Integer;

procedure TBase.Handle(var M); begin end;
function TBase.Step: Integer; virtual; begin end; { error: only in the declaration }
operator :=(A: TPair): TPair; begin end; { error: equal types }
procedure Reads(const F: Text); begin end; { error: var parameter }
procedure Points(P: Pointer = @Global); begin end; { error: plain constant }
procedure Counts(N: Integer = 1); forward;
procedure Counts(N: Integer = 2); begin end; { error: differs }
procedure Called; stdcall; forward;
procedure Called; begin end; { error: differs }
procedure Twice(var N: Integer); begin end;
procedure Twice(N: Integer); begin end; { error: more than var and out }
function Own(Own: Integer): Integer; begin end; { error: already declared }
function Named(Result: Integer): Integer; begin end; { error: already declared }
procedure Choose(P: PByte); begin end;
procedure Choose(P: PWord); begin end;

procedure Outer;
type TLocal = class end; { error: inside a routine }
threadvar Each: Integer; { error: inside a routine }
resourcestring Title = 'x'; { error: inside a routine }
  procedure Foreign; external name 'x'; { error: nested routine }
begin
end;

var
  Plain: TPlain;
begin
  Plain := @Called; { error: stdcall }
  Choose(nil) { error: suits both }
end.
