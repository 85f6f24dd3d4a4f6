{ Threads that run one routine, and then free themselves. }

type
  TTask = class(TThread)
    Work, Ended: TThreadProcedure;
    Tell: reference to procedure(const Status: string);
    constructor Create;
    procedure Execute; override;
    procedure DoTerminate; override;
    procedure Report(const Status: string);
  end;

constructor TTask.Create;
begin
  inherited Create(True);
  FreeOnTerminate := True;
end;

procedure TTask.Execute;
begin
  Work();
end;

procedure TTask.DoTerminate;
begin
  inherited DoTerminate;
  if Assigned(Ended) then
    Synchronize(Ended);
end;

procedure TTask.Report(const Status: string);
begin
  Synchronize(procedure begin Tell(Status) end);
end;

function Started(Task: TTask; const Work: TThreadProcedure; OnEnd: TNotifyEvent): TThread;
begin
  Task.Work := Work;
  Task.OnTerminate := OnEnd;
  Task.Start;
  Result := Task;
end;

function TaskWithCallBack(OnEnd: TNotifyCallBack; Data: Pointer): TTask;
var
  Task: TTask;
begin
  Task := TTask.Create;
  if Assigned(OnEnd) then
    Task.Ended := procedure begin OnEnd(Task, Data) end;
  Result := Task;
end;

class function TThread.CreateAnonymousThread(Proc: TThreadProcedure): TThread;
begin
  if not Assigned(Proc) then
    raise EArgumentNilException.CreateFmt(SParamIsNil, ['Proc']);
  Result := TTask.Create;
  TTask(Result).Work := Proc;
end;

class function TThread.CreateAnonymousThread(Proc: TProcedure): TThread;
var
  Work: TThreadProcedure;
begin
  if Assigned(Proc) then
    Work := procedure begin Proc() end;
  Result := CreateAnonymousThread(Work);
end;

class function TThread.ExecuteInThread(Method: TThreadExecuteHandler; OnEnd: TNotifyEvent): TThread;
begin
  Result := Started(TTask.Create, procedure begin Method() end, OnEnd);
end;

class function TThread.ExecuteInThread(Method: TThreadExecuteStatusHandler; OnStatus: TThreadStatusNotifyEvent;
  OnEnd: TNotifyEvent): TThread;
var
  Task: TTask;
begin
  if not Assigned(OnStatus) then
    raise EThread.Create(SErrStatusCallBackRequired);
  Task := TTask.Create;
  Task.Tell := procedure(const Status: string) begin OnStatus(Task, Status) end;
  Result := Started(Task, procedure begin Method(@Task.Report) end, OnEnd);
end;

class function TThread.ExecuteInThread(Proc: TThreadExecuteCallBack; Data: Pointer; OnEnd: TNotifyCallBack): TThread;
begin
  Result := Started(TaskWithCallBack(OnEnd, Data), procedure begin Proc(Data) end, nil);
end;

class function TThread.ExecuteInThread(Proc: TThreadExecuteStatusCallBack; OnStatus: TThreadStatusNotifyCallBack;
  Data: Pointer; OnEnd: TNotifyCallBack): TThread;
var
  Task: TTask;
begin
  if not Assigned(OnStatus) then
    raise EThread.Create(SErrStatusCallBackRequired);
  Task := TaskWithCallBack(OnEnd, Data);
  Task.Tell := procedure(const Status: string) begin OnStatus(Task, Data, Status) end;
  Result := Started(Task, procedure begin Proc(Data, @Task.Report) end, nil);
end;
