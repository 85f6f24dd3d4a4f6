unit Ping;
{$mode objfpc}{$H+}
interface
const
  Owner = 'ping';
  Shared = 'from ping';
type
  TBall = record Hits: Integer end;
var
  Log: string;

procedure Serve(var Ball: TBall; Left: Integer);

implementation
uses Pong;

procedure Serve(var Ball: TBall; Left: Integer);
begin
  Log := Log + 'i';
  Inc(Ball.Hits);
  if Left > 0 then
    Return(Ball, Left - 1);
end;

initialization
  WriteLn('ping starts');
finalization
  WriteLn('ping ends with ', Log);
  Flush(Output);
end.
