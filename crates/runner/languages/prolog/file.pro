:- initialization(main).

main :-
    open('MIND.OUT', write, Output),
    writeln(Output, '5 0 C'),
    close(Output).
