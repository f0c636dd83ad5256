:- initialization(main).

main :-
    read_line_to_string(user_input, Line),
    number_string(Number, Line),
    (   Number =:= 0
    ->  true
    ;   writeln(Number),
        main
    ).
