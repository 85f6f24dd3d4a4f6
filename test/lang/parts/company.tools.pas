unit Company.Tools;
{$mode objfpc}{$H+}
interface
const
  Version = 2;
type
  TLevel = (Shallow, Deep);

function Describe(N: Integer): string; overload;
function GetLevel: Integer;
procedure SetLevel(Value: Integer);

property Level: Integer read GetLevel write SetLevel;

implementation
var
  Hidden: Integer;

function Describe(N: Integer): string; begin Result := ' number ' end;
function GetLevel: Integer; begin Result := Hidden + 1 end;
procedure SetLevel(Value: Integer); begin Hidden := Value * 2 end;

end.
