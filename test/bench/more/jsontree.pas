{ fcl-json builds, prints, parses and searches a document. }
{ test: units /usr/share/fpcsrc/3.2.2/packages/fcl-json/src }
program JsonTree;
{$mode objfpc}{$H+}{$Q-}{$R-}

uses
  SysUtils, fpjson, jsonparser;

{$I work.inc}

function Invent(Depth: Integer): TJSONData;
var
  I: Integer;
begin
  if Depth = 0 then
    case Next mod 3 of
      0: Exit(TJSONIntegerNumber.Create(Next shr 12));
      1: Exit(TJSONString.Create('a "text" of ' + IntToStr(Next)));
    else
      Exit(TJSONBoolean.Create(Odd(Next)));
    end;
  if Odd(Depth) then Result := TJSONObject.Create else Result := TJSONArray.Create;
  for I := 1 to 5 do
    if Odd(Depth) then
      TJSONObject(Result).Add('field' + IntToStr(I), Invent(Depth - 1))
    else
      TJSONArray(Result).Add(Invent(Depth - 1));
end;

procedure Round;
var
  Original, Parsed: TJSONData;
begin
  Original := Invent(4);
  Parsed := GetJSON(Original.FormatJSON);
  Add(Length(Parsed.AsJSON) + Length(Parsed.FindPath('[2].field3[1].field5').AsString));
  Original.Free;
  Parsed.Free;
end;

var
  I: Integer;
begin
  for I := 1 to Scale * 2 do
    Round;
  WriteLn('jsontree ', Sum);
end.
