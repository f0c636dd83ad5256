% Predicts that the latest step comes again. Change `predict`.
% Predice que el último paso se repite. Cambia `predict`.
:- initialization(play(0)).

predict(Number, Previous, Prediction) :-
    Prediction is (2 * Number - Previous + 999) mod 1000 + 1.

play(Previous) :-
    read_line_to_string(user_input, Line),
    (   number_string(Number, Line),
        Number > 0
    ->  predict(Number, Previous, Prediction),
        writeln(Prediction),
        flush_output,
        play(Number)
    ;   true
    ).
