// A device with the compiled shaders.
/// <reference types="@webgpu/types" />
import { PlywiseError } from "@plywise/core";
import { messageOf } from "@plywise/core/internal/text";
import { describeAdapter, requestAdapter } from "./adapter";
import type { GpuInfo } from "./gpu-info";
import { BINDINGS } from "./layout";
import { SHADER } from "./shader";

/** `GPUShaderStage.COMPUTE`. Node has no such global. */
const COMPUTE_STAGE = 4;

export interface Gpu {
  readonly info: GpuInfo;
  readonly device: GPUDevice;
  readonly bindings: GPUBindGroupLayout;
  readonly playPlies: GPUComputePipeline;
  readonly tallyPlies: GPUComputePipeline;
}

async function openGpu(): Promise<Gpu> {
  const adapter = await requestAdapter();
  try {
    const device = await adapter.requestDevice();
    const bindings = device.createBindGroupLayout({
      entries: Object.values(BINDINGS).map(([space], binding) => ({
        binding,
        visibility: COMPUTE_STAGE,
        buffer: { type: space === "uniform" ? "uniform" : "storage" },
      })),
    });
    const layout = device.createPipelineLayout({ bindGroupLayouts: [bindings] });
    const module = device.createShaderModule({ code: SHADER });
    const compile = (entryPoint: string): Promise<GPUComputePipeline> =>
      device.createComputePipelineAsync({ layout, compute: { module, entryPoint } });
    const [playPlies, tallyPlies] = await Promise.all([
      compile("playPlies"),
      compile("tallyPlies"),
    ]);
    return { info: describeAdapter(adapter), device, bindings, playPlies, tallyPlies };
  } catch (cause) {
    const reason = `the GPU cannot be made ready: ${messageOf(cause)}`;
    throw new PlywiseError("no-gpu", reason, { cause });
  }
}

let shared: Promise<Gpu> | undefined;

/** One device serves all runs, since compiling takes seconds. An idle one keeps no process alive. */
export function sharedGpu(): Promise<Gpu> {
  if (shared) return shared;
  const opening = openGpu();
  const forget = (): void => {
    if (shared === opening) shared = undefined;
  };
  opening.then(({ device }) => device.lost).then(forget, forget);
  shared = opening;
  return opening;
}
