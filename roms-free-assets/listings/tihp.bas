' The Castle of Tihp. B is your room, F the room that you want, M counts the messages.
' A door stays shut if its room's number divides by K, which is 3 and 5 in turn, or by the die G.
10 REM "THE CASTLE OF TIHP"
20 "=":CLEAR:B=11,F=B,K=3:GOSUB "DIE"
30 "TELL":BEEP 1:M=M+1
40 IF B=F PAUSE "THE DOOR OPENS!"
50 IF B<>F PAUSE "THE DOOR RESISTS!"
60 PRINT "POSITION: ROOM #";B
70 "ASK":INPUT "DESTINATION: ROOM #";F:GOTO "TRY"
80 GOTO "ASK"
90 "TRY":GOSUB "DIE":S=1/K*F,T=1/G*F,K=8-K
100 IF (S>INT S)*(T>INT T) LET B=F
110 GOTO "TELL"
120 "DIE":A=(A+[PI])^5,A=A-INT A,G=1+INT 3A:RETURN
