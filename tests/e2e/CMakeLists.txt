if(NIGHTSHIFT_CLIENT)
  add_subdirectory(window)
endif()
