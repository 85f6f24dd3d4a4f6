unit Pong;
interface
uses Ping;
const
  Owner = 'pong';
  Shared = 'from pong';

procedure Return(var Ball: TBall; Left: Integer);

implementation

procedure Return(var Ball: TBall; Left: Integer);
begin
  Log := Log + 'o';
  Serve(Ball, Left);
end;

begin
  WriteLn('pong starts with an Integer of ', SizeOf(Integer));
end.
