{ Observers of lists and of persistent objects. Their list is nil while there are none. }

function ObserverOf(Obj: TObject): IFPObserver;
begin
  if not Obj.GetInterface(SGUIDObserver, Result) then
    raise EObserver.CreateFmt(SErrNotObserver, [Obj.ClassName]);
end;

procedure AttachObserver(var Observers: TFPList; Observer: IFPObserver);
begin
  if Observers = nil then
    Observers := TFPList.Create;
  Observers.Add(Observer);
end;

procedure DetachObserver(var Observers: TFPList; Observer: IFPObserver);
begin
  if (Observers <> nil) and (Observers.Remove(Observer) >= 0) and (Observers.Count = 0) then
    FreeAndNil(Observers);
end;

{ An observer may detach itself or others when it is told. }
procedure NotifyObservers(var Observers: TFPList; Sender: TObject; Operation: TFPObservedOperation; Data: Pointer);
var
  I: Integer;
begin
  if Observers <> nil then
    for I := Observers.Count - 1 downto 0 do
      if (Observers <> nil) and (I < Observers.Count) then
        IFPObserver(Observers.List^[I]).FPOObservedChanged(Sender, Operation, Data);
end;

procedure DismissObservers(var Observers: TFPList; Sender: TObject);
begin
  NotifyObservers(Observers, Sender, ooFree, nil);
  FreeAndNil(Observers);
end;

procedure TList.FPOAttachObserver(AObserver: TObject);
begin
  AttachObserver(FObservers, ObserverOf(AObserver));
end;

procedure TList.FPODetachObserver(AObserver: TObject);
begin
  DetachObserver(FObservers, ObserverOf(AObserver));
end;

procedure TList.FPONotifyObservers(ASender: TObject; AOperation: TFPObservedOperation; Data: Pointer);
begin
  NotifyObservers(FObservers, ASender, AOperation, Data);
end;

procedure TPersistent.FPOAttachObserver(AObserver: TObject);
begin
  AttachObserver(FObservers, ObserverOf(AObserver));
end;

procedure TPersistent.FPODetachObserver(AObserver: TObject);
begin
  DetachObserver(FObservers, ObserverOf(AObserver));
end;

procedure TPersistent.FPONotifyObservers(ASender: TObject; AOperation: TFPObservedOperation; Data: Pointer);
begin
  NotifyObservers(FObservers, ASender, AOperation, Data);
end;
