// Hairs grow where a block of noise is high. Each shell shows those that are long enough to reach it.

uniform sampler3D noise;
#ifdef SHELL
uniform float shell;  // how far out it lies, from 0 to 1
#endif

// Light that has bounced among hairs is richer as well as darker, so pale fur is not greyed at its roots.
vec3 deepened(vec3 colour, float depth) {
    return pow(colour + 1e-5, vec3(1.0 + 0.22 * depth)) * (1.0 - 0.07 * depth);
}

// `local` is the place as modelled, and the fur's length there.
vec4 furred(vec4 colour, vec4 local) {
    float tuft = texture3D(noise, local.xyz * vec3(0.13, 0.13, 0.09)).r;
    float hair = 0.62 * texture3D(noise, local.xyz * 0.47).r + 0.38 * tuft;
    float furry = clamp(3.0 * local.w, 0.0, 1.0);
#ifdef SHELL
    float cover = smoothstep(0.0, 0.22, hair - 0.2 - 0.5 * shell) * min(8.0 * local.w, 1.0) * 0.85;
    return vec4(deepened(colour.rgb, furry * (0.55 - 1.05 * shell - 0.5 * (tuft - 0.5))), colour.a * cover);
#else
    return vec4(deepened(colour.rgb, furry * (1.0 - 0.7 * hair)), colour.a);
#endif
}
