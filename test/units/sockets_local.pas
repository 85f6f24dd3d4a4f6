program SocketsLocal;
{$mode objfpc}{$H+}

uses
  BaseUnix, UnixType, Sockets, TermIO, Errors, Linux;

var
  Server, Client, Accepted: TSocket;
  Pair: TSockPairArray;
  Address: TUnixSockAddr;
  Size, Kind, Waiting: LongInt;
  Buffer: array[0..15] of Char;
  Old: in_addr;
  Six: in6_addr;
  Modes: Termios;
  Before, After: TTimeSpec;
begin
  Str2UnixSockAddr('own.socket', Address, Size);
  Server := FpSocket(AF_UNIX, SOCK_STREAM, 0);
  Client := FpSocket(AF_UNIX, SOCK_STREAM, 0);
  Write(FpConnect(Client, @Address, Size));
  WriteLn(' ', StrError(SocketError));
  Write(FpBind(Server, @Address, Size));
  Write(FpListen(Server, 1));
  Write(FpConnect(Client, @Address, Size));
  Accepted := FpAccept(Server, nil, nil);
  Write(FpSend(Client, PChar('hello'), 6, MSG_NOSIGNAL));
  FpIOCtl(Accepted, TIOCtlRequest(FIONREAD), @Waiting);
  Write(FpRecv(Accepted, @Buffer, SizeOf(Buffer), 0));
  WriteLn(' ', PChar(@Buffer), Waiting);
  Write(FpShutdown(Client, SHUT_WR));
  Write(FpRecv(Accepted, @Buffer, SizeOf(Buffer), 0));
  Size := SizeOf(Address);
  FillChar(Address, Size, 0);
  Write(FpGetPeerName(Client, @Address, @Size));
  WriteLn(FpGetSockName(Server, @Address, @Size), ' ', PChar(@Address.path));
  Write(FpSocketPair(AF_UNIX, SOCK_DGRAM, 0, @Pair));
  Kind := 1;
  Size := SizeOf(Kind);
  Write(FpSetSockOpt(Pair[0], SOL_SOCKET, SO_KEEPALIVE, @Kind, Size));
  Write(FpGetSockOpt(Pair[0], SOL_SOCKET, SO_TYPE, @Kind, @Size));
  WriteLn(Kind, CloseSocket(Pair[0]), IsATTY(Pair[1]), TCGetAttr(Pair[1], Modes));

  WriteLn(HostAddrToStr(StrToHostAddr('192.0.2.17')), ' ', StrToNetAddr('192.0.2.17').s_bytes[1], ' ',
    TryStrToHostAddr('192.0.2', Old), TryStrToHostAddr('192.0.2.256', Old), ' ', htons($1234));
  WriteLn(HostAddrToStr6(StrToHostAddr6('2001:db8::1:a')), ' ', HostAddrToStr6(StrToHostAddr6('::ffff:192.0.2.1')), ' ',
    HostAddrToStr6(NoAddress6), ' ', TryStrToHostAddr6('1::2::3', Six));

  Modes.c_lflag := ECHO or ICANON or TOSTOP;
  Modes.c_cflag := 0;
  CFMakeRaw(Modes);
  CFSetOSpeed(Modes, B9600);
  WriteLn(Modes.c_lflag, ' ', Modes.c_cflag, ' ', StrError(ESysECONNREFUSED));
  clock_gettime(CLOCK_MONOTONIC, @Before);
  WriteLn(clock_gettime(CLOCK_MONOTONIC, @After), After.tv_sec - Before.tv_sec in [0..50], clock_gettime(9999, @After));
end.
