find_package(GTest REQUIRED)
elbowroom_add_folders(. routing layout)

if(NOT ELBOWROOM_ROUTING_ONLY)
  find_package(Qt6 REQUIRED COMPONENTS Test)
  elbowroom_add_folders(. support model formats recovery scene arrange render review io editor ui
                        ui_files pictures cli install)
endif()

# Under a sanitizer there is nothing worth timing.
if(NOT ELBOWROOM_SANITIZE)
  add_subdirectory(bench)
endif()
