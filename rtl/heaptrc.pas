{ Using this unit is the same as compiling with -gh. }
unit heaptrc;
{$mode objfpc}

interface

var
  UseHeapTrace: Boolean; external name 'pxx.heapcheck.report';
  HaltOnNotReleased: Boolean; external name 'pxx.heapcheck.halt';
  { The check always behaves as if these were set. }
  GlobalSkipIfNoLeaks: Boolean = True;
  HaltOnError: Boolean = True;
  QuickTrace: Boolean = True;
  KeepReleased: Boolean = True;

{ Lists the blocks that are allocated now. }
procedure DumpHeap(SkipIfNoLeaks: Boolean = True);
procedure SetHeapTraceOutput(const Name: ShortString); external name 'pxx.heapcheck.tofile';
procedure SetHeapTraceOutput(var Output: Text);

implementation

var
  ReportHandle: THandle; external name 'pxx.heapcheck.handle';

procedure ListBlocks; external name 'pxx.heapcheck.dump';

procedure DumpHeap(SkipIfNoLeaks: Boolean);
begin
  ListBlocks;
end;

procedure SetHeapTraceOutput(var Output: Text);
begin
  ReportHandle := TextRec(Output).Handle;
end;

end.
