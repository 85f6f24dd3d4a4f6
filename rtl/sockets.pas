{ Sockets, and Internet addresses. A call that fails gives -1, and leaves the reason in SocketError. }
unit Sockets;
{$mode objfpc}{$H+}{$Q-}{$R-}

interface

uses
  BaseUnix, UnixType;

{$I sockets/constants.inc}

type
  TSocket = LongInt;
  TSockLen = UnixType.TSockLen;
  TSockArray = array[1..2] of TSocket;
  TSockPairArray = array[0..1] of TSocket;
  sa_family_t = cushort;

  in_addr = packed record
    case Boolean of
      True: (s_addr: cuint32);
      False: (s_bytes: packed array[1..4] of Byte);
  end;
  TIn_Addr = in_addr;
  TInAddr = in_addr;
  pin_addr = ^in_addr;
  PInAddr = pin_addr;

  in6_addr = packed record
    case Byte of
      0: (u6_addr8: array[0..15] of Byte);
      1: (u6_addr16: array[0..7] of Word);
      2: (u6_addr32: array[0..3] of Cardinal);
      3: (s6_addr8: array[0..15] of ShortInt);
      4: (s6_addr: array[0..15] of ShortInt);
      5: (s6_addr16: array[0..7] of SmallInt);
      6: (s6_addr32: array[0..3] of LongInt);
  end;
  TIn6_Addr = in6_addr;
  TIn6Addr = in6_addr;
  pin6_addr = ^in6_addr;
  PIn6Addr = pin6_addr;

  sockaddr = packed record
    case Byte of
      0: (sa_family: sa_family_t; sa_data: packed array[0..13] of cuint8);
      1: (sin_family: sa_family_t; sin_port: cushort; sin_addr: in_addr; sin_zero: packed array[0..7] of cuint8);
  end;
  TSockAddr = sockaddr;
  PSockAddr = ^sockaddr;

  sockaddr_in = packed record
    sin_family: sa_family_t;
    sin_port: cushort;
    sin_addr: in_addr;
    xpad: array[0..7] of Char;
  end;
  TInetSockAddr = sockaddr_in;
  psockaddr_in = ^sockaddr_in;
  PInetSockAddr = psockaddr_in;

  sockaddr_in6 = packed record
    sin6_family: sa_family_t;
    sin6_port: cuint16;
    sin6_flowinfo: cuint32;
    sin6_addr: in6_addr;
    sin6_scope_id: cuint32;
  end;
  TInetSockAddr6 = sockaddr_in6;
  TSockAddr6 = sockaddr_in6;
  psockaddr_in6 = ^sockaddr_in6;
  PInetSockAddr6 = psockaddr_in6;
  PSockAddr6 = psockaddr_in6;

  sockaddr_un = packed record
    sun_family: sa_family_t;
    sun_path: array[0..107] of Char;
  end;
  psockaddr_un = ^sockaddr_un;
  TUnixSockAddr = packed record
    family: sa_family_t;
    path: array[0..107] of Char;
  end;

  linger = packed record
    l_onoff, l_linger: cint;
  end;
  TLinger = linger;
  plinger = ^linger;

const
  NoAddress: in_addr = (s_addr: 0);
  NoNet: in_addr = (s_addr: 0);
  NoAddress6: in6_addr = (u6_addr32: (0, 0, 0, 0));
  NoNet6: in6_addr = (u6_addr32: (0, 0, 0, 0));

function SocketError: cint;
function FpSocket(Domain, Kind, Protocol: cint): cint;
function FpSocketPair(Domain, Kind, Protocol: cint; Ends: pcint): cint;
function FpBind(S: cint; Address: PSockAddr; Size: TSockLen): cint;
function FpConnect(S: cint; Address: PSockAddr; Size: TSockLen): cint;
function FpListen(S, Backlog: cint): cint;
function FpAccept(S: cint; Address: PSockAddr; Size: PSockLen): cint;
function FpGetSockName(S: cint; Address: PSockAddr; Size: PSockLen): cint;
function FpGetPeerName(S: cint; Address: PSockAddr; Size: PSockLen): cint;
function FpGetSockOpt(S, Level, Option: cint; Value: Pointer; Size: PSockLen): cint;
function FpSetSockOpt(S, Level, Option: cint; Value: Pointer; Size: TSockLen): cint;
function FpSendTo(S: cint; Buf: Pointer; Count: size_t; Flags: cint; Address: PSockAddr; Size: TSockLen): ssize_t;
function FpRecvFrom(S: cint; Buf: Pointer; Count: size_t; Flags: cint; Address: PSockAddr; Size: PSockLen): ssize_t;
function FpSend(S: cint; Buf: Pointer; Count: size_t; Flags: cint): ssize_t;
function FpRecv(S: cint; Buf: Pointer; Count: size_t; Flags: cint): ssize_t;
function FpShutdown(S, How: cint): cint;
function CloseSocket(S: TSocket): cint;
procedure Str2UnixSockAddr(const Path: ShortString; var Address: TUnixSockAddr; var Size: LongInt);

function htonl(Value: Cardinal): Cardinal;
function ntohl(Value: Cardinal): Cardinal;
function htons(Value: Word): Word;
function ntohs(Value: Word): Word;
function HostToNet(Value: LongInt): LongInt;
function NetToHost(Value: LongInt): LongInt;
function ShortHostToNet(Value: Word): Word;
function ShortNetToHost(Value: Word): Word;
function HostToNet(Address: in_addr): in_addr;
function NetToHost(Address: in_addr): in_addr;
function NetAddrToStr(Address: in_addr): string;
function HostAddrToStr(Address: in_addr): string;
function TryStrToHostAddr(const S: string; out Address: in_addr): Boolean;
function StrToHostAddr(const S: string): in_addr;
function StrToNetAddr(const S: string): in_addr;
function HostAddrToStr6(Address: in6_addr): string;
function TryStrToHostAddr6(const S: string; out Address: in6_addr): Boolean;
function StrToHostAddr6(const S: string): in6_addr;
function NetAddrToStr6(Address: in6_addr): string;
function StrToNetAddr6(const S: string): in6_addr;

implementation

uses
  SysUtils;

{$I system/kernel.inc}
{$I sockets/calls.inc}
{$I unix/errors.inc}

function SocketError: cint;
begin
  Result := FpGetErrno;
end;

function FpSocket(Domain, Kind, Protocol: cint): cint;
begin
  Result := Checked(Kernel(CallSocket, Domain, Kind, Protocol));
end;

function FpSocketPair(Domain, Kind, Protocol: cint; Ends: pcint): cint;
begin
  Result := Checked(Kernel(CallSocketpair, Domain, Kind, Protocol, PtrInt(Ends)));
end;

function FpBind(S: cint; Address: PSockAddr; Size: TSockLen): cint;
begin
  Result := Checked(Kernel(CallBind, S, PtrInt(Address), Size));
end;

function FpConnect(S: cint; Address: PSockAddr; Size: TSockLen): cint;
begin
  Result := Checked(Kernel(CallConnect, S, PtrInt(Address), Size));
end;

function FpListen(S, Backlog: cint): cint;
begin
  Result := Checked(Kernel(CallListen, S, Backlog));
end;

function FpAccept(S: cint; Address: PSockAddr; Size: PSockLen): cint;
begin
  Result := Checked(Kernel(CallAccept4, S, PtrInt(Address), PtrInt(Size)));
end;

function FpGetSockName(S: cint; Address: PSockAddr; Size: PSockLen): cint;
begin
  Result := Checked(Kernel(CallGetsockname, S, PtrInt(Address), PtrInt(Size)));
end;

function FpGetPeerName(S: cint; Address: PSockAddr; Size: PSockLen): cint;
begin
  Result := Checked(Kernel(CallGetpeername, S, PtrInt(Address), PtrInt(Size)));
end;

{ The kernel's time-outs are two longs, which on riscv32 and xtensa is not a TTimeVal. }
function IsWideTimeout(Level, Option: cint; Value: Pointer; Size: TSockLen): Boolean;
begin
  Result := (SizeOf(time_t) > SizeOf(clong)) and (Level = SOL_SOCKET) and (Option in [SO_RCVTIMEO, SO_SNDTIMEO]) and
    (Value <> nil) and (Size >= SizeOf(TTimeVal));
end;

function FpGetSockOpt(S, Level, Option: cint; Value: Pointer; Size: PSockLen): cint;
var
  Narrow: array[0..1] of clong;
  NarrowSize: TSockLen = SizeOf(Narrow);
begin
  if (Size = nil) or not IsWideTimeout(Level, Option, Value, Size^) then
    Exit(Checked(Kernel(CallGetsockopt, S, Level, Option, PtrInt(Value), PtrInt(Size))));
  Result := FpGetSockOpt(S, Level, Option, @Narrow, @NarrowSize);
  if Result < 0 then
    Exit;
  PTimeVal(Value)^.tv_sec := Narrow[0];
  PTimeVal(Value)^.tv_usec := Narrow[1];
  Size^ := SizeOf(TTimeVal);
end;

function FpSetSockOpt(S, Level, Option: cint; Value: Pointer; Size: TSockLen): cint;
var
  Narrow: array[0..1] of clong;
begin
  if IsWideTimeout(Level, Option, Value, Size) then
  begin
    Narrow[0] := High(clong);
    if PTimeVal(Value)^.tv_sec < High(clong) then
      Narrow[0] := PTimeVal(Value)^.tv_sec;
    Narrow[1] := PTimeVal(Value)^.tv_usec;
    Value := @Narrow;
    Size := SizeOf(Narrow);
  end;
  Result := Checked(Kernel(CallSetsockopt, S, Level, Option, PtrInt(Value), Size));
end;

function FpSendTo(S: cint; Buf: Pointer; Count: size_t; Flags: cint; Address: PSockAddr; Size: TSockLen): ssize_t;
begin
  Result := Checked(Kernel(CallSendto, S, PtrInt(Buf), PtrInt(Count), Flags, PtrInt(Address), Size));
end;

function FpRecvFrom(S: cint; Buf: Pointer; Count: size_t; Flags: cint; Address: PSockAddr; Size: PSockLen): ssize_t;
begin
  Result := Checked(Kernel(CallRecvfrom, S, PtrInt(Buf), PtrInt(Count), Flags, PtrInt(Address), PtrInt(Size)));
end;

function FpSend(S: cint; Buf: Pointer; Count: size_t; Flags: cint): ssize_t;
begin
  Result := Checked(Kernel(CallSendto, S, PtrInt(Buf), PtrInt(Count), Flags));
end;

function FpRecv(S: cint; Buf: Pointer; Count: size_t; Flags: cint): ssize_t;
begin
  Result := Checked(Kernel(CallRecvfrom, S, PtrInt(Buf), PtrInt(Count), Flags));
end;

function FpShutdown(S, How: cint): cint;
begin
  Result := Checked(Kernel(CallShutdown, S, How));
end;

function CloseSocket(S: TSocket): cint;
begin
  Result := FpClose(S);
end;

procedure Str2UnixSockAddr(const Path: ShortString; var Address: TUnixSockAddr; var Size: LongInt);
begin
  Address.family := AF_UNIX;
  Address.path := Copy(Path, 1, High(Address.path));
  Size := SizeOf(sa_family_t) + Length(Path) + 1;
end;

{$I sockets/addresses.inc}

end.
