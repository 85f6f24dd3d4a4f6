program CrtRedirected;

uses
  Crt;

var
  Line: string;
begin
  ClrScr;
  TextColor(Yellow);
  TextBackground(Blue);
  Write('text');
  WriteLn(WhereX, ' ', TextAttr);
  ReadLn(Line);
  Delay(1);
  WriteLn(Line, ' ', TextAttr, ' ', Lo(WindMax));
end.
