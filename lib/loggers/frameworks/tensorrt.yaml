- Name: TensorRT
  EntryPoints:
  - Methods: ['{IPluginV2,IPluginV2DynamicExt,IPluginV3OneRuntime}::enqueue']
