- Name: ROS 2
  EntryPoints:
  - ForEach: message
    Registrars:
    - '{rclcpp,rclcpp::Node,rclcpp_lifecycle::LifecycleNode}::create_{,generic_}subscription'
  - ForEach: tick
    Registrars:
    - '{rclcpp,rclcpp::Node,rclcpp_lifecycle::LifecycleNode}::create_{,wall_}timer'
    EndedBy: [rclcpp::TimerBase::cancel]
  - ForEach: event
    Registrars:
    - '{rclcpp,rclcpp::Node,rclcpp_lifecycle::LifecycleNode}::create_service'
    - '{rclcpp::Node,rclcpp_lifecycle::LifecycleNode}::add_{on,post}_set_parameters_callback'
