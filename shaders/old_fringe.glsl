// A fringe reaches one pixel out from a model's outline and fades as it goes, which smooths the edge.

uniform mat4 p3d_ViewProjectionMatrix;
uniform vec2 pixel;  // a pixel's size in clip space

vec4 to_clip(vec4 world, vec3 n, float opacity) {
    vec4 clip = p3d_ViewProjectionMatrix * world;
    vec4 outward = p3d_ViewProjectionMatrix * vec4(n, 0.0);
    vec2 across = (outward.xy * clip.w - clip.xy * outward.w) / pixel;
    clip.xy += (1.0 - opacity) * 1.2 * clip.w * pixel * across / max(length(across), 1e-4);
    return clip;
}
