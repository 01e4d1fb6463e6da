nightshift_test(maze_test WHOLE
  SOURCES layout_test.cpp round_test.cpp secrecy_test.cpp table_test.cpp
  LIBRARIES duellist session)

nightshift_test(maze_balance_test
  SOURCES balance_test.cpp
  LIBRARIES duellist session)
