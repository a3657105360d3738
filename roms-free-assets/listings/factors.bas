' The prime factors of a number, one at each ENTER.
10 "F":INPUT "NUMBER? ";N
20 D=2
30 IF DD>N THEN 70
40 Q=N/D:IF Q=INT Q PRINT "FACTOR ";D:N=Q:GOTO 30
50 D=D+1+(D>2)
60 GOTO 30
70 PRINT "LAST FACTOR ";N
