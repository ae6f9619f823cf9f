// Finding the GPU: through the runtime's WebGPU, or in Node through the optional package.
/// <reference types="@webgpu/types" />
import { PlywiseError } from "@plywise/core";
import { messageOf, printable } from "@plywise/core/internal/text";
import type { GpuInfo } from "./gpu-info";

/** Not a literal in the import, so that bundlers leave it alone. */
const NODE_PACKAGE = "webgpu";

/** Kept for good, because the devices of an instance that has been collected crash the process. */
let nodeInstance: GPU | undefined;

async function loadNodeInstance(): Promise<GPU> {
  try {
    const { create } = await import(/* @vite-ignore */ /* webpackIgnore: true */ NODE_PACKAGE);
    nodeInstance ??= create([]) as GPU;
    return nodeInstance;
  } catch (cause) {
    if (Object(cause).code !== "ERR_MODULE_NOT_FOUND") {
      const reason = `the package ${NODE_PACKAGE} does not load here: ${messageOf(cause)}`;
      throw new PlywiseError("no-gpu", reason, { cause });
    }
    const reason = `in Node a GPU needs one more package: npm install ${NODE_PACKAGE}`;
    throw new PlywiseError("missing-dependency", reason, { cause });
  }
}

/** @throws `no-gpu` or `missing-dependency` */
export async function requestAdapter(): Promise<GPUAdapter> {
  const isNode = globalThis.process?.versions?.node !== undefined;
  const gpu = globalThis.navigator?.gpu ?? (isNode ? await loadNodeInstance() : undefined);
  if (!gpu) {
    const reason = "this browser offers no WebGPU here; a page needs HTTPS or localhost for it";
    throw new PlywiseError("no-gpu", reason);
  }
  const adapter = await gpu.requestAdapter({ powerPreference: "high-performance" });
  if (adapter) return adapter;
  const reason =
    "no GPU was found: WebGPU needs one with a driver for Vulkan, Metal or Direct3D 12";
  throw new PlywiseError("no-gpu", reason);
}

export function describeAdapter({ info }: GPUAdapter): GpuInfo {
  // A browser may withhold any of these.
  const name =
    info.device.replaceAll("-", " ").trim() || `${info.vendor} ${info.architecture}`.trim();
  return { name: printable(name || "unnamed"), isSoftware: info.isFallbackAdapter };
}
