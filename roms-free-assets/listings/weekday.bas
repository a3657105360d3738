' The day of the week of a Gregorian date, by Zeller's congruence.
10 "D":A$="SATUR",B$="SUN",C$="MON",D$="TUES",E$="WEDNES",F$="THURS",G$="FRI"
20 INPUT "YEAR? ";Y,"MONTH? ";M,"DAY? ";N
30 IF M<3 LET M=M+12,Y=Y-1
40 W=N+INT (13*(M+1)/5)+Y+INT (Y/4)-INT (Y/100)+INT (Y/400)
50 W=W-7*INT (W/7)+1
60 PRINT "IT IS A ";A$(W);"DAY"
