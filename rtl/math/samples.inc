{ The statistics of samples that come as a pointer and a count, or as Singles. }

function Sum(const Data: PSingle; const Count: Integer): Float;
begin
  Result := Sum(Data[0..Count - 1]);
end;

function Mean(const Data: PSingle; const Count: Integer): Float;
begin
  Result := Mean(Data[0..Count - 1]);
end;

function MinValue(const Data: PSingle; const Count: Integer): Single;
begin
  Result := MinValue(Data[0..Count - 1]);
end;

function MaxValue(const Data: PSingle; const Count: Integer): Single;
begin
  Result := MaxValue(Data[0..Count - 1]);
end;

function Sum(const Data: PDouble; const Count: Integer): Float;
begin
  Result := Sum(Data[0..Count - 1]);
end;

function Mean(const Data: PDouble; const Count: Integer): Float;
begin
  Result := Mean(Data[0..Count - 1]);
end;

function MinValue(const Data: PDouble; const Count: Integer): Double;
begin
  Result := MinValue(Data[0..Count - 1]);
end;

function MaxValue(const Data: PDouble; const Count: Integer): Double;
begin
  Result := MaxValue(Data[0..Count - 1]);
end;

function SumOfSquares(const Data: PDouble; const Count: Integer): Float;
begin
  Result := SumOfSquares(Data[0..Count - 1]);
end;

function Norm(const Data: PDouble; const Count: Integer): Float;
begin
  Result := Norm(Data[0..Count - 1]);
end;

function TotalVariance(const Data: PDouble; const Count: Integer): Float;
begin
  Result := TotalVariance(Data[0..Count - 1]);
end;

function Variance(const Data: PDouble; const Count: Integer): Float;
begin
  Result := Variance(Data[0..Count - 1]);
end;

function PopnVariance(const Data: PDouble; const Count: Integer): Float;
begin
  Result := PopnVariance(Data[0..Count - 1]);
end;

function StdDev(const Data: PDouble; const Count: Integer): Float;
begin
  Result := StdDev(Data[0..Count - 1]);
end;

function PopnStdDev(const Data: PDouble; const Count: Integer): Float;
begin
  Result := PopnStdDev(Data[0..Count - 1]);
end;

function SumInt(const Data: PInteger; const Count: Integer): Int64;
begin
  Result := SumInt(Data[0..Count - 1]);
end;

function Mean(const Data: PInteger; const Count: Integer): Float;
begin
  Result := Mean(Data[0..Count - 1]);
end;

function MinValue(const Data: PInteger; const Count: Integer): Integer;
begin
  Result := MinValue(Data[0..Count - 1]);
end;

function MaxValue(const Data: PInteger; const Count: Integer): Integer;
begin
  Result := MaxValue(Data[0..Count - 1]);
end;

function SumInt(const Data: PInt64; const Count: Integer): Int64;
begin
  Result := SumInt(Data[0..Count - 1]);
end;

function Mean(const Data: PInt64; const Count: Integer): Float;
begin
  Result := Mean(Data[0..Count - 1]);
end;

procedure SumsAndSquares(const Data: PDouble; const Count: Integer; var Total, Squares: Float);
begin
  SumsAndSquares(Data[0..Count - 1], Total, Squares);
end;

procedure MeanAndStdDev(const Data: PDouble; const Count: Integer; var Average, Deviation: Float);
begin
  MeanAndStdDev(Data[0..Count - 1], Average, Deviation);
end;

procedure MomentSkewKurtosis(const Data: PDouble; const Count: Integer; out M1, M2, M3, M4, Skew, Kurtosis: Float);
begin
  MomentSkewKurtosis(Data[0..Count - 1], M1, M2, M3, M4, Skew, Kurtosis);
end;

type
  TSample = array of Double;

function Widened(const Data: array of Single): TSample;
var
  I: SizeInt;
begin
  SetLength(Result, Length(Data));
  for I := 0 to High(Data) do
    Result[I] := Data[I];
end;

function SumOfSquares(const Data: array of Single): Float;
begin
  Result := SumOfSquares(Widened(Data));
end;

function SumOfSquares(const Data: PSingle; const Count: Integer): Float;
begin
  Result := SumOfSquares(Data[0..Count - 1]);
end;

function Norm(const Data: array of Single): Float;
begin
  Result := Norm(Widened(Data));
end;

function Norm(const Data: PSingle; const Count: Integer): Float;
begin
  Result := Norm(Data[0..Count - 1]);
end;

function TotalVariance(const Data: array of Single): Float;
begin
  Result := TotalVariance(Widened(Data));
end;

function TotalVariance(const Data: PSingle; const Count: Integer): Float;
begin
  Result := TotalVariance(Data[0..Count - 1]);
end;

function Variance(const Data: array of Single): Float;
begin
  Result := Variance(Widened(Data));
end;

function Variance(const Data: PSingle; const Count: Integer): Float;
begin
  Result := Variance(Data[0..Count - 1]);
end;

function PopnVariance(const Data: array of Single): Float;
begin
  Result := PopnVariance(Widened(Data));
end;

function PopnVariance(const Data: PSingle; const Count: Integer): Float;
begin
  Result := PopnVariance(Data[0..Count - 1]);
end;

function StdDev(const Data: array of Single): Float;
begin
  Result := StdDev(Widened(Data));
end;

function StdDev(const Data: PSingle; const Count: Integer): Float;
begin
  Result := StdDev(Data[0..Count - 1]);
end;

function PopnStdDev(const Data: array of Single): Float;
begin
  Result := PopnStdDev(Widened(Data));
end;

function PopnStdDev(const Data: PSingle; const Count: Integer): Float;
begin
  Result := PopnStdDev(Data[0..Count - 1]);
end;

procedure SumsAndSquares(const Data: array of Single; var Total, Squares: Float);
begin
  SumsAndSquares(Widened(Data), Total, Squares);
end;

procedure MeanAndStdDev(const Data: array of Single; var Average, Deviation: Float);
begin
  MeanAndStdDev(Widened(Data), Average, Deviation);
end;

procedure MomentSkewKurtosis(const Data: array of Single; out M1, M2, M3, M4, Skew, Kurtosis: Float);
begin
  MomentSkewKurtosis(Widened(Data), M1, M2, M3, M4, Skew, Kurtosis);
end;
