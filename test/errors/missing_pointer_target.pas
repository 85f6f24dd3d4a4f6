type PNode = ^TNode; begin { error: TNode }
end.
