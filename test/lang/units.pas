{ Units: order of start and end, cycles through implementations, dotted and qualified names, and shadowing. }
{ test: units parts } { test: status 3 }
program Company.Main;
{$mode objfpc}{$H+}
uses Ping, Pong, Company.Tools.Text, Company.Tools, Lifecycle in 'parts/lifecycle.pas';

const
  Owner = 'program';

function Length(const S: string): Integer;
begin
  Result := System.Length(S) * 100;
end;

var
  Ball: Ping.TBall;
begin
  WriteLn(Owner, ' ', Ping.Owner, ' ', Pong.Owner, ' ', Company.Main.Owner, ' ', Shared, ' ', Length('ab'));
  Ball.Hits := 0;
  Serve(Ball, 5);
  WriteLn(Ball.Hits, ' ', Ping.Log);
  Company.Tools.Text.Width := 4;
  WriteLn(Company.Tools.Text.Framed('x'), Company.Tools.Version, Describe(1), Describe('s'), Company.Tools.TLevel.Deep);
  Level := 7;
  WriteLn(Level);
  Halt(3);
end.
