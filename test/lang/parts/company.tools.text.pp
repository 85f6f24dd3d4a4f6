unit Company.Tools.Text;
{$mode delphi}
interface
var
  Width: Integer;

function Framed(const S: string): string;
function Describe(const S: string): string; overload;

implementation
uses Company.Tools;

function Framed;
begin
  Result := StringOfChar('[', Width - Company.Tools.Version) + S;
end;

function Describe(const S: string): string;
begin
  Result := 'text ';
end;

end.
