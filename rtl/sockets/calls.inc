{ The numbers of the calls for sockets. }

const
{$if defined(CPUX86_64)}
  CallSocket = 41; CallSocketpair = 53; CallBind = 49; CallConnect = 42; CallListen = 50; CallAccept4 = 288;
  CallGetsockopt = 55; CallSetsockopt = 54; CallGetsockname = 51; CallGetpeername = 52; CallSendto = 44;
  CallRecvfrom = 45; CallShutdown = 48;
{$elseif defined(CPUI386)}
  CallSocket = 359; CallSocketpair = 360; CallBind = 361; CallConnect = 362; CallListen = 363; CallAccept4 = 364;
  CallGetsockopt = 365; CallSetsockopt = 366; CallGetsockname = 367; CallGetpeername = 368; CallSendto = 369;
  CallRecvfrom = 371; CallShutdown = 373;
{$elseif defined(CPUARM)}
  CallSocket = 281; CallSocketpair = 288; CallBind = 282; CallConnect = 283; CallListen = 284; CallAccept4 = 366;
  CallGetsockopt = 295; CallSetsockopt = 294; CallGetsockname = 286; CallGetpeername = 287; CallSendto = 290;
  CallRecvfrom = 292; CallShutdown = 293;
{$elseif defined(CPUXTENSA)}
  CallSocket = 96; CallSocketpair = 112; CallBind = 100; CallConnect = 101; CallListen = 102; CallAccept4 = 333;
  CallGetsockopt = 98; CallSetsockopt = 97; CallGetsockname = 104; CallGetpeername = 105; CallSendto = 110;
  CallRecvfrom = 111; CallShutdown = 99;
{$else}
  CallSocket = 198; CallSocketpair = 199; CallBind = 200; CallConnect = 203; CallListen = 201; CallAccept4 = 242;
  CallGetsockopt = 209; CallSetsockopt = 208; CallGetsockname = 204; CallGetpeername = 205; CallSendto = 206;
  CallRecvfrom = 207; CallShutdown = 210;
{$endif}
